/* Reads what /check is to judge: members, or a program's raw output. */
#pragma once

#include "game/claims.h"
#include "members.h"

/* Reads the request's body, and fills in the claims. Fails if there are none. */
bool claims_read(members *given, claims *made);
