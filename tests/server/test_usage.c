/* How the judge rounds what a program used. */
#include "server/judge/run/usage.h"
#include "tests/support/suite.h"

TEST_CASE(usage, NULL, NULL)

TEST(usage_just_over_a_limit_is_not_rounded_down_to_it)
{
    usage over = usage_rounded_up((usage){0.150001, 60.004});
    usage at = usage_rounded_up((usage){0.15, 60});
    ck_assert(over.seconds == 0.151 && over.megabytes == 60.1);
    ck_assert(at.seconds == 0.15 && at.megabytes == 60);
}
