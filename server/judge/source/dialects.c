#include "dialects.h"

#include "base/pattern.h"

#define PYTHON_2_ONLY                                                                              \
    "\\bprint +[[:alnum:]_]|\\b(raw_input|xrange) *\\(|= "                                         \
    "*(raw_input|xrange)\\b|\\bsys\\.maxint\\b|"                                                   \
    "\\.(iteritems|itervalues|iterkeys|has_key)\\(|\\bexcept +\\w+ *,|\\b(import|from) +Queue\\b"
#define PYTHON_2_DEFINED "\\b(raw_input|xrange) *=|\\bdef +(raw_input|xrange)\\b"
#define PYTHON_2_CLASS "\\bclass +Solution *\\( *object *\\)"
#define SINGLE_SLASH "[^/]/[^/]"

bool dialect_is_python_2(const source *file, span errors)
{
    if (!language_is_python(file->language))
        return false;
    const span code = span_of(file->code);

    /* LeetCode's template for Python 2 is valid Python 3 too, and then only a division differs. */
    if (pattern_matches(PYTHON_2_CLASS, code) && pattern_matches(SINGLE_SLASH, code))
        return true;
    return pattern_matches("^SyntaxError: Missing parentheses in call to 'print'", errors) ||
           (errors.length > 0 && pattern_matches(PYTHON_2_ONLY, code) &&
            !pattern_matches(PYTHON_2_DEFINED, code));
}

bool dialect_is_v8(const source *file, span errors)
{
    return language_is(file->language, "javascript") &&
           pattern_matches("^ReferenceError: (readline|print|write) is not defined", errors) &&
           !pattern_matches("\\b(require|process|import)\\b", span_of(file->code));
}
