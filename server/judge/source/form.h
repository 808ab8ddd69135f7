/* Decides whether a file for one of LeetCode's problems is a program, or has a method to call. */
#pragma once

#include "build.h"

/* Builds `file`, which is the source of `made`, in the form that it has. To find that, it may run
 * the file once on `input`. It fails as build_make does. */
bool form_build(build *made, source *file, span input, judge_error *error);
