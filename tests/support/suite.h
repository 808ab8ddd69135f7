/* Each test file names its group and registers its tests, and runner.c runs them all.
 *
 *     TEST_CASE(solve, start_server, stop_server)
 *     TEST(answers_five_to_seventeen) { ... }
 */
#ifndef SUITE_H
#define SUITE_H

#include <check.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct {
    const char *name;
    SFun setup, teardown;
} test_group;

void suite_add(const test_group *group, const TTest *test);

#define TEST_CASE(name, setup, teardown)                                                           \
    static const test_group this_group = {#name, setup, teardown};

#define TEST(name)                                                                                 \
    static void name##_body(int round);                                                            \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        static const TTest test = {#name, name##_body, __FILE__, __LINE__};                        \
        suite_add(&this_group, &test);                                                             \
    }                                                                                              \
    static void name##_body(__attribute__((unused)) int round)

/* Like ck_assert_msg, which is too slow for inner loops since it logs every success. */
#define EXPECT(condition, ...) ((condition) ? (void)0 : (void)ck_abort_msg(__VA_ARGS__))

#endif
