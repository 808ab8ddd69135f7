/* Runs each test in a process of its own, several at a time, since most of them only wait.
 *
 *     test-server [PREFIX]    runs the tests whose names start with PREFIX, such as "batch."
 */
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "suite.h"

enum {
    MOST_TESTS = 1000,
    JOBS_PER_CPU = 3,
    HANG_SECONDS = 180, /* no test is about speed */
};

static struct {
    const TTest *test;
    const test_group *group;
} tests[MOST_TESTS];
static size_t test_count;

void suite_add(const test_group *group, const TTest *test)
{
    if (test_count == MOST_TESTS)
        abort();
    tests[test_count].test = test;
    tests[test_count++].group = group;
}

static bool passes(const test_group *group, const TTest *test)
{
    TCase *only = tcase_create(group->name);
    tcase_set_timeout(only, HANG_SECONDS);
    tcase_add_checked_fixture(only, group->setup, group->teardown);
    tcase_add_test(only, test);
    Suite *suite = suite_create(program_invocation_short_name);
    suite_add_tcase(suite, only);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    bool passed = srunner_ntests_run(runner) == 1 && srunner_ntests_failed(runner) == 0;
    if (!passed)
        srunner_print(runner, CK_NORMAL);
    srunner_free(runner);
    return passed;
}

/* Waits for one test to end, and returns whether it passed. */
static bool await_one(void)
{
    int status = 0;
    return wait(&status) > 0 && status == 0;
}

int main(int argc, char **argv)
{
    const char *prefix = argc > 1 ? argv[1] : "";
    const long jobs = JOBS_PER_CPU * sysconf(_SC_NPROCESSORS_ONLN);
    int started = 0;
    int running = 0;
    int passed = 0;
    for (size_t i = 0; i < test_count; i++) {
        char name[256];
        snprintf(name, sizeof name, "%s.%s", tests[i].group->name, tests[i].test->name);
        if (strncmp(name, prefix, strlen(prefix)) != 0)
            continue;
        for (; running >= jobs; running--)
            passed += await_one();
        if (fork() == 0)
            return passes(tests[i].group, tests[i].test) ? EXIT_SUCCESS : EXIT_FAILURE;
        started++;
        running++;
    }
    for (; running > 0; running--)
        passed += await_one();
    printf("%s: %d passed, %d failed\n", program_invocation_short_name, passed, started - passed);
    return started > 0 && passed == started ? EXIT_SUCCESS : EXIT_FAILURE;
}
