#include "routes.h"

#include "api/write/walk.h"
#include "handlers.h"
#include "hideseek.h"

static const http_route routes[] = {
    {"/solve", HTTP_GET | HTTP_POST, members_serve, &solve_route},
    {"/batch", HTTP_POST | HTTP_BULK, members_serve, &batch_route},
    {"/paths", HTTP_GET | HTTP_POST, members_serve, &paths_route},
    {"/table", HTTP_GET | HTTP_POST, members_serve, &table_route},
    {"/check", HTTP_POST, members_serve, &check_route},
    {"/problems/{id}/solve", HTTP_GET | HTTP_POST, members_serve, &problem_solve_route},
    {"/problems/{id}/check", HTTP_POST, members_serve, &problem_check_route},
    {"/problems/{id}/tests", HTTP_GET, serve_problem_tests, NULL},
    {"/problems/{id}", HTTP_GET, serve_problem, NULL},
    {"/problems", HTTP_GET, serve_problems, NULL},
    {"/docs", HTTP_GET, serve_docs, "/web/docs/index.html"},
    {"/openapi.yaml", HTTP_GET, serve_file, NULL},
    {"/openapi.json", HTTP_GET, serve_file, "/web/openapi.json"},
    {"/", HTTP_GET, serve_file, "/web/index.html"},
    {"/web/*", HTTP_GET, serve_file, NULL},
    {0},
};

static void *new_solver(void)
{
    return hs_solver_new();
}

static void free_solver(void *solver)
{
    hs_solver_free(solver);
}

const http_app *api_init(void)
{
    static const http_app app = {routes, "/docs", HS_VERSION, {new_solver, free_solver}};
    json_init();
    walk_init();
    return &app;
}
