/* Reads what /check is to judge: members, or a program's raw output. */
#pragma once

#include "game/claims.h"
#include "members.h"

bool claims_read(members *given, claims *made);
