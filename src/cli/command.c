#include "config.h"

#include "cli/command.h"

#include <glib/gi18n.h>

#include "rules/fen.h"

DamierExit
damier_cli_fail (DamierExit status, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_autofree char *message = g_strdup_vprintf (format, values);
  va_end (values);
  (void) fprintf (stderr, "damier-cli: %s\n", message);
  return status;
}

static DamierExit
refuse_variant (const char *id)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", (*rules)->id);
  return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("Unknown variant “%s”: choose among %s"), id,
                          ids->str);
}

static DamierExit
read_setup (DamierCliSetup *setup, const char *variant, const char *fen)
{
  g_autoptr (GError) error = NULL;

  setup->rules = variant != NULL ? damier_rules_find (variant) : damier_rules_all ()[0];
  if (setup->rules == NULL)
    return refuse_variant (variant);
  setup->position = setup->rules->start;
  setup->has_fen = fen != NULL;
  if (fen != NULL && !damier_fen_read (setup->rules, fen, &setup->position, NULL, &error))
    return damier_cli_fail (DAMIER_EXIT_FAULTY_INPUT, "%s", error->message);
  return DAMIER_EXIT_OK;
}

/* As a file name, the value is taken as it is, whatever the locale's encoding. */
static void
add_option (GOptionContext *context,
            const char *name,
            char **value,
            const char *help,
            const char *placeholder)
{
  const GOptionEntry entries[] = {
    { name, 0, 0, G_OPTION_ARG_FILENAME, value, help, placeholder },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

/* GLib leaves the "--" that ends the options when a dash follows it. */
static void
drop_separator (int *argc, char **argv)
{
  int i = 1;

  while (i < *argc && !g_str_equal (argv[i], "--"))
    i++;
  if (i == *argc)
    return;
  for (--*argc; i < *argc; i++)
    argv[i] = argv[i + 1];
  argv[i] = NULL;
}

DamierExit
damier_cli_parse (const DamierCliSyntax *syntax, int *argc, char **argv, DamierCliSetup *setup)
{
  g_autoptr (GOptionContext) context = g_option_context_new (syntax->operands);
  g_autoptr (GError) error = NULL;
  g_autofree char *variant = NULL;
  g_autofree char *fen = NULL;

  if (syntax->takes_variant)
    add_option (context, "variant", &variant, N_ ("The game whose rules apply"), "V");
  if (syntax->takes_fen)
    add_option (context, "fen", &fen, N_ ("The position, instead of the start"), "F");
  if (syntax->options != NULL)
    g_option_context_add_main_entries (context, syntax->options, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, argc, &argv, &error))
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, "%s", error->message);

  drop_separator (argc, argv);
  guint operands = (guint) *argc - 1;
  if (operands < syntax->min_operands)
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("“%s” needs %s"), argv[0], syntax->operands);
  if (operands > syntax->max_operands)
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("Unexpected argument “%s”"),
                            argv[syntax->max_operands + 1]);
  return setup != NULL ? read_setup (setup, variant, fen) : DAMIER_EXIT_OK;
}
