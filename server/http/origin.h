/* An origin as a browser sends it, which is compared byte for byte. */
#pragma once

#include "base/span.h"

enum {
    LONGEST_ORIGIN = 255
};

/* Writes an origin as a browser would: in lower case, with no default port, and with an IPv6
 * address in its short form. Fails on what no browser sends, such as a path or a host that is
 * not ASCII. */
bool origin_normalise(span given, char out[LONGEST_ORIGIN + 1]);
