/* Reads a command's words, and runs it: NAME ID [OPTION]... [OPERAND]... */
#pragma once

/* Runs the command that the first word names, and returns its exit status. */
int invoke(char **words);

/* Prints a line about each command. */
void invoke_print_summaries(void);
