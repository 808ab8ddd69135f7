/* The handler of each route. Each is defined in the file named after its route. */
#pragma once

#include "api/read/members.h"

extern const members_route solve_route, batch_route, paths_route, table_route, check_route;
extern const members_route problem_solve_route, problem_check_route;
http_handler serve_problems, serve_problem, serve_problem_tests, serve_file, serve_docs;
