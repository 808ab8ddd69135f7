// Calls a solution as LeetCode would. The build defines SOURCE, SOLUTION_CLASS, METHOD and
// ARGUMENT_COUNT.
#include <bits/stdc++.h>
#include <unistd.h>

using namespace std;

#define main hideseek_unused_main
#include SOURCE
#undef main

int main()
{
    // What a solution prints is not its answer.
    const int answer = ::dup(STDOUT_FILENO);
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
    int arguments[ARGUMENT_COUNT];
    for (int &argument : arguments)
        std::cin >> argument;
    auto solution = std::make_unique<SOLUTION_CLASS>();
#if ARGUMENT_COUNT == 1
    const long long result = solution->METHOD(arguments[0]);
#else
    const long long result = solution->METHOD(arguments[0], arguments[1]);
#endif
    ::dprintf(answer, "%lld\n", result);
}
