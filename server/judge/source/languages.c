#include "languages.h"

#include "base/pattern.h"

/* Warnings are off, so that the first lines of a failed build are its errors. char is signed as on
 * the judges' x86 machines, and -fpermissive keeps what GCC took before version 14. */
#define GCC "{tool} -std={standard} {flags} -w -fsigned-char {macros} {extras} -o program "
#define JAVAC                                                                                      \
    "{tool}/javac -J-XX:-UsePerfData -J-XX:+UseSerialGC -encoding UTF-8 -nowarn -proc:none -cp . " \
    "-sourcepath none -d . {file}"
/* Without -Xms, the heap starts at a share of the machine's memory, and counts as the program's. */
#define JAVA                                                                                       \
    "{tool}/java -Dfile.encoding=UTF-8 -Xss512m -Xms32m -XX:+UseSerialGC -XX:-UsePerfData "        \
    "{properties} -Djava.io.tmpdir=. -cp {folder} "
#define NODE "{tool} --stack-size=65536 "

// clang-format off
/* A linker gives its reason before its line with "error", which says nothing. */
#define C_FAMILY \
    .is_c_family = true, .factor = {1, 1}, .comment = "//", \
    .build_error = "((undefined (reference|symbol)|multiple definition|relocation truncated).*|^.*[Ee]rror: .*)", \
    .run_error = "^(.*(runtime error: |ERROR: |Assertion |terminate called|what\\(\\): ).*)", \
    .missing_file = "fatal error: ([^:]+): No such file"

#define AFTER_TRACEBACK "^  .*\n([[:alpha:]_].*)"
#define PYTHON_CHECK "{tool} -W ignore -m py_compile {file}"
#define PYTHON \
    .steps = {PYTHON_CHECK, "{tool} -W ignore {folder}/{file}"}, \
    .comment = "#", .good_program = "pass", .may_name_encoding = true, \
    .build_error = AFTER_TRACEBACK, .run_error = AFTER_TRACEBACK, .missing_file = "No module named '([^']+)'", \
    .leetcode = {"\\bclass +Solution\\b", "", \
                 .steps = {PYTHON_CHECK, "{tool} -W ignore {folder}/hideseek_caller.py {folder}/{file} {method}"}}

#define NODE_ERROR "^([[:alnum:]]*Error\\b.*)"

const language languages[] = {
    {"c", {".c"}, "gcc libc6-dev", "gcc", "ask_c", C_FAMILY,
     .steps = {GCC "-fpermissive {file} -lm", "{folder}/program"}, .standards = "gnu11 gnu2x",
     .good_program = "#include <stdio.h>\nint main(void) { return 0; }",
     .leetcode = {.start = "\\bmain\\b"}},

    {"cpp", {".cpp", ".cc", ".cxx"}, "g++", "g++", "ask_cpp", C_FAMILY, .scope_separator = "::",
     .steps = {GCC "{file} -lm", "{folder}/program"}, .standards = "gnu++17 gnu++20 gnu++2b",
     .good_program = "#include <bits/stdc++.h>\nint main() { std::cout.flush(); }",
     .leetcode = {"\\b(class|struct)\\s+Solution\\b", "\\bmain\\s*\\(",
                  .steps = {GCC "-DSOURCE=\"{file}\" -DSOLUTION_CLASS={class} -DMETHOD={method} "
                   "-DARGUMENT_COUNT={count} hideseek_caller.cpp -lm", "{folder}/program"},
                  .standards = "gnu++2b", .is_sanitized = true}},

    {"python", {".py"}, "python3", "python3", "ask_python", .factor = {3, 2}, .extra = {2, 32}, PYTHON},

    {"pypy", {".py"}, "pypy3", "pypy3", "ask_python", .factor = {3, 2}, .extra = {2, 128}, PYTHON},

    {"java", {".java"}, "default-jdk-headless", "javac", "ask_java", .factor = {2, 2}, .extra = {1, 16},
     .steps = {JAVAC, JAVA "{class}"}, .comment = "//", .scope_separator = "$",
     .good_program = "class Main { public static void main(String[] a) {} }",
     .build_error = "^(.*error: .*)", .run_error = "^((Exception in thread|Caused by:) .*)",
     .missing_file = "symbol: +[a-z]+ (\\w+)",
     .leetcode = {"\\bclass\\s+Solution\\b", "\\bmain\\s*\\(",
                  .steps = {JAVAC " HideseekCaller.java Pair.java", JAVA "HideseekCaller {class} {method}"},
                  .imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
                             "import java.math.*; import javafx.util.*; "}},

    {"javascript", {".js", ".mjs", ".cjs"}, "nodejs", "node", "ask_node", .factor = {3, 2}, .extra = {2, 0},
     .steps = {"{tool} --check {file}", NODE "{folder}/{file}"}, .comment = "//",
     .good_program = "require('fs').readFile(0, () => {});",
     .build_error = NODE_ERROR, .run_error = NODE_ERROR, .missing_file = "Cannot find module '([^']+)'",
     .leetcode = {"\\bfunction\\b|=>", "",
                  .steps = {"{tool} --check {file}", NODE "{folder}/hideseek_caller.cjs {folder}/{file} {method}"}}},

    {"rust", {".rs"}, "rustc", "rustc", "ask_rust", .factor = {1, 1}, .extra = {0, 16},
     .steps = {"{tool} -O --edition {standard} {cfg} -A warnings -o program {file}", "{folder}/program"},
     .standards = "2021 2024", .older_standards = "2018 2015", .comment = "//", .good_program = "fn main() {}",
     .build_error = "^(error.*)", .run_error = "(panicked at .*(:\n.*)?|fatal runtime error: .*)",
     .missing_file = "file not found for module `(\\w+)`",
     .leetcode = {"\\bimpl\\s+Solution\\b", .start = "\\bmain\\b"}},

    {"go", {".go"}, "golang-go", "go", "ask_go", .factor = {1, 1}, .extra = {2, 512},
     .steps = {"{tool} build -buildmode=exe -o program {file}", "{folder}/program"}, .comment = "//",
     .good_program = "package main\nimport \"fmt\"\nfunc main() { fmt.Print() }",
     .build_error = "^(.*:[0-9]+:[0-9]+: .*)", .run_error = "^((panic|fatal error): .*)", .c_import = "(\"C\")",
     .leetcode = {.start = "\\bfunc\\s+main\\b"}},

    {0},
};
// clang-format on

_Static_assert(sizeof languages / sizeof *languages == LANGUAGE_COUNT + 1, "the count is right");

const language *language_named(const char *name)
{
    for (const language *each = languages; each->name; each++)
        if (span_is(span_of(name), each->name))
            return each;
    return NULL;
}

static const char *matching_ending(const language *self, const char *path)
{
    span ending = span_of(strrchr(path, '.'));
    for (const char *const *each = self->endings; *each; each++)
        if (span_is(ending, *each))
            return *each;
    return NULL;
}

const language *language_of_file(const char *path)
{
    for (const language *each = languages; each->name; each++)
        if (matching_ending(each, path))
            return each;
    return NULL;
}

const char *language_ending(const language *self, const char *path)
{
    const char *own = matching_ending(self, path);
    return own ? own : self->endings[0];
}

span language_fatal_error(const language *self, span messages, bool has_run)
{
    return has_run ? pattern_find_last(self->run_error, 1, messages)
                   : pattern_find(self->build_error, 1, messages);
}

ending_list language_endings(void)
{
    ending_list list = {""};
    for (const language *each = languages; each->name; each++)
        for (const char *const *ending = each->endings; *ending; ending++)
            if (language_of_file(*ending) == each)
                text_append(list.text, sizeof list.text, "%s%s", list.text[0] ? " " : "", *ending);
    return list;
}
