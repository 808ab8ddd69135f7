/* Flags, their variables, and what the machine decides. */
#include <sys/resource.h>

#include "fixture.h"
#include "hideseek.h"
#include "server/cli/cpus.h"

TEST_CASE(settings, NULL, stop_server)

static void expect_output(const char *command, const char *first_line)
{
    char errors[200];
    process child = process_start(command);
    ck_assert_str_eq(read_line(child.output), first_line);
    ck_assert_int_eq(process_wait(&child, errors, sizeof errors), 0);
}

TEST(help_and_version_are_printed)
{
    expect_output("hideseek --version", "hideseek " HS_VERSION);
    expect_output("hideseek -h", "Usage: hideseek [FLAG]...");
    expect_output("PORT=x hideseek --help", "Usage: hideseek [FLAG]...");
}

TEST(a_bad_setting_exits_2_with_one_line)
{
    static const char *const rows[][2] = {
        {"hideseek --port 65536", "--port must be a whole number from 0 to 65535, not '65536'"},
        {"hideseek --port", "--port needs a value"},
        {"hideseek --prot=80", "unknown argument '--prot=80'"},
        {"hideseek --h 80", "unknown argument '--h'"},
        {"hideseek --port 0 80", "unknown argument '80'"},
        {"hideseek --version=2", "unknown argument '--version=2'"},
        {"hideseek --por -1", "--port must be"},
        {"hideseek --port bad --port 0 --access-log=maybe", "--access-log must be"},
        {"hideseek --host example.com", "IPv4 or IPv6"},
        {"hideseek --threads 0", "--threads"},
        {"hideseek --max-connections=-1", "--max-connections"},
        {"hideseek --request-timeout 0", "--request-timeout"},
        {"hideseek --idle-timeout 5s", "--idle-timeout"},
        {"hideseek --drain-delay nan", "--drain-delay"},
        {"hideseek --cors-origin https://example.com/", "no path"},
        {"hideseek --cors-origin https://a\r\nX:1", "\\x0d\\x0a"},
        {"hideseek --cors-origin https://a.example,*", "* alone"},
        {"hideseek --cors-origin a.example --cors-origin https://b.example", "not 'a.example'"},
        {"HIDESEEK_ACCESS_LOG=maybe hideseek", "HIDESEEK_ACCESS_LOG must be"},
        {"PORT=http hideseek", ": PORT must be"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        expect_exit(rows[i][0], 2, rows[i][1]);
}

TEST(a_busy_port_exits_1_and_the_healthcheck_follows_the_server)
{
    start_server();
    int port = server.port;
    expect_exit(text_of("hideseek --port %d", port), 1, "Address already in use");
    expect_exit(text_of("hideseek --healthcheck --host 0.0.0.0 --port %d", port), 0, "");
    expect_exit(text_of("PORT=%d HIDESEEK_PORT=tcp://10.0.0.1:80 hideseek --healthcheck", port), 0,
                "");
    expect_exit(text_of("PORT=1 HIDESEEK_PORT=%d hideseek --healthcheck", port), 0, "");
    stop_server();
    expect_exit(text_of("hideseek --healthcheck --port %d", port), 1, "refused");
}

TEST(variables_are_read_and_a_flag_wins)
{
    start_server_as("HIDESEEK_CORS_ORIGIN=https://a.example HIDESEEK_PORT=bad hideseek " SMALL);
    ask("GET /nowhere", NULL);
    expect_text(user.head, "Access-Control-Allow-Origin: https://a.example\r\n");
}

static void expect_granted(const client *asked, const char *origin)
{
    expect_text(asked->head, "Vary: Origin\r\n");
    if (origin)
        expect_text(asked->head, text_of("Access-Control-Allow-Origin: %s\r\n", origin));
    else
        ck_assert_ptr_null(strstr(asked->head, "Access-Control-Allow-Origin"));
}

TEST(each_of_several_origins_is_answered_with_itself)
{
    static const char *const commands[] = {
        "hideseek --cors-origin http://a:1 --cors-origin=https://b --port 0 --max-connections 2",
        "HIDESEEK_CORS_ORIGIN=http://a:1,https://b hideseek --port 0 --max-connections 2",
    };
    static const char *const requests[] = {"GET /solve?n=5&k=17", "OPTIONS /solve", "GET /nowhere"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        start_server_as(commands[i]);
        for (size_t turn = 0; turn < 9; turn++) {
            const char *origin =
                (const char *[]){"http://a:1", "https://b", "https://bb"}[turn % 3];
            ask(text_of("%s\r\nOrigin: %s", requests[turn / 3], origin), NULL);
            expect_granted(&user, turn % 3 < 2 ? origin : NULL);
        }
        client others[] = {client_open(server.port), client_open(server.port)};
        client_send(&others[1], "GET /healthz\r\nOrigin: https://b", NULL, 0);
        ck_assert_int_eq(client_receive(&others[1]), 503);
        expect_granted(&others[1], "https://b");
        client_close(&others[0]);
        client_close(&others[1]);
        stop_server();
    }
}

TEST(the_connection_limit_fits_the_open_file_limit)
{
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){128, 128});
    start_server_as("hideseek --port 0 --threads 1");
    expect_text(read_line(server.errors), "allows only 92 connections");
}

TEST(an_origin_is_brought_to_the_form_that_a_browser_sends)
{
    static const char *const rows[][2] = {
        {"HTTPS://App.Example:443", "https://app.example"},
        {"http://LOCALHOST:80", "http://localhost"},
        {"http://localhost:443", "http://localhost:443"},
        {"https://a_b.example:08443", "https://a_b.example:8443"},
        {"http://[0:0:0:0:0:0:0:1]:80", "http://[::1]"},
        {"http://127.0.0.1:5173", "http://127.0.0.1:5173"},
        {"Capacitor://localhost", "capacitor://localhost"},
        {"https://a.example,HTTPS://A.example:443", "https://a.example"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        start_server_as(text_of("hideseek --cors-origin %s " SMALL, rows[i][0]));
        ask("GET /healthz", NULL);
        expect_text(user.head, text_of("Access-Control-Allow-Origin: %s\r\n", rows[i][1]));
        stop_server();
    }
}

TEST(an_origin_that_no_browser_sends_is_refused)
{
    static const char *const origins[] = {
        "https://me@a.example",
        "https://a.example?x",
        "https://a.example#x",
        "https://*.example",
        "https://a.example:65536",
        "https://a.example:x",
        "https://a.example:",
        "https://:443",
        "https://한글.example",
        "http://127.1",
        "http://[::1",
        "http://[::ffff:1.2.3.4]",
        "file://host",
        "://a.example",
        "https://a.example\\",
        "null",
    };
    for (size_t i = 0; i < COUNT(origins); i++)
        expect_exit(text_of("hideseek --cors-origin %s", origins[i]), 2, "--cors-origin must be");
}

TEST(the_cpu_quota_is_read_from_either_cgroup_version)
{
    ck_assert_uint_eq(cpus_by_quota("tests/cases/cgroup1"), 3);
    ck_assert_uint_eq(cpus_by_quota("tests/cases/cgroup2"), 2);
    ck_assert_uint_eq(cpus_by_quota("tests/cases"), SIZE_MAX);
}
