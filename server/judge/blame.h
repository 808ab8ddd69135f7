/* Tells a failure that is the machine's from one that is the author's. */
#pragma once

#include "judge/source/build.h"
#include "judgement.h"

/* Fails, with the cause, if a source's compile error or crash would not have happened on its own
 * judge: the machine lacks room, memory or a library, or cannot even run an empty program. */
bool blame_author(build *made, usage limits, const judgement *result, trouble_info *trouble);
