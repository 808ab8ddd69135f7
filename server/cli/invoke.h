/* Reads a command's words, and runs it: NAME ID [OPTION]... [OPERAND]... */
#pragma once

/* argv[0] is the command's name. Returns the exit status. */
int invoke(char **words);

void invoke_print_summaries(void);
