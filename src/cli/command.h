/* The commands of damier-cli, and what they share. Each gets its own name as argv[0], and returns
 * the exit status. */

#pragma once

#include <stdio.h>

#include "pdn/record.h"
#include "rules/rules.h"

typedef enum
{
  DAMIER_EXIT_OK,
  DAMIER_EXIT_FAULTY_INPUT,
  DAMIER_EXIT_WRONG_CALL,
} DamierExit;

/* How a command is called. */
typedef struct
{
  const char *operands; /* for --help: "DEPTH", or NULL */
  guint min_operands;
  guint max_operands;
  gboolean takes_variant;      /* --variant */
  gboolean takes_fen;          /* --fen */
  const GOptionEntry *options; /* its own, with untranslated descriptions, or NULL */
} DamierCliSyntax;

/* What --variant and --fen say: Standard and its start by default. */
typedef struct
{
  const DamierRules *rules;
  DamierPosition position;
  gboolean has_fen;
} DamierCliSetup;

/* Takes the options out of argv, which keeps the command's name and its operands. Unless it returns
 * DAMIER_EXIT_OK, it has said what is wrong. `setup` may be NULL. */
DamierExit
damier_cli_parse (const DamierCliSyntax *syntax, int *argc, char **argv, DamierCliSetup *setup);

/* Prints "damier-cli: " and a translated message on standard error, and returns `status`. */
DamierExit damier_cli_fail (DamierExit status, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* `rank` counts the games printed before, from this file. */
typedef void (*DamierCliPrintGame) (const DamierPdnRecord *record, guint rank, gpointer data);

/* Parses the call, then reads each of its files, reports the problems and prints every game. */
DamierExit damier_cli_print_files (const DamierCliSyntax *syntax,
                                   int argc,
                                   char **argv,
                                   DamierCliPrintGame print,
                                   gpointer data);

int damier_cli_moves (int argc, char **argv);
int damier_cli_perft (int argc, char **argv);
int damier_cli_check (int argc, char **argv);
int damier_cli_convert (int argc, char **argv);
int damier_cli_opening (int argc, char **argv);
int damier_cli_think (int argc, char **argv);
int damier_cli_solve (int argc, char **argv);
int damier_cli_tables (int argc, char **argv);
int damier_cli_review (int argc, char **argv);
