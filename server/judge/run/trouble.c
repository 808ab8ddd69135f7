#include "trouble.h"

#include <stdarg.h>
#include <stdio.h>

bool trouble_set(trouble_info *trouble, trouble_kind kind, const char *format, ...)
{
    trouble->kind = kind;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(trouble->detail, sizeof trouble->detail, format, arguments);
    va_end(arguments);
    return false;
}

bool trouble_for_memory(trouble_info *trouble)
{
    return trouble_set(trouble, TROUBLE_WITH_MACHINE, "out of memory");
}
