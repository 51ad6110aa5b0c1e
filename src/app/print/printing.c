#include "config.h"

#include "app/print/printing.h"

#include <glib/gi18n.h>

#include "app/print/contents.h"
#include "app/widgets/alert.h"
#include "app/widgets/toasts.h"

/* The printer and paper last chosen are kept on the application. */
#define SETTINGS_KEY "damier-print-settings"

static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context, DamierPages *pages)
{
  PangoContext *pango = gtk_print_context_create_pango_context (context);

  gtk_print_operation_set_n_pages (
      operation, (int) damier_pages_lay_out (pages, pango, gtk_print_context_get_width (context),
                                             gtk_print_context_get_height (context)));
  g_object_unref (pango);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, DamierPages *pages)
{
  damier_pages_draw (pages, gtk_print_context_get_cairo_context (context), (guint) page);
}

static void
tell_failure (gpointer widget, const char *cause)
{
  damier_tell_failure (widget, _ ("Could Not Print"), cause);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_object_set_data_full (G_OBJECT (g_application_get_default ()), SETTINGS_KEY,
                            g_object_ref (gtk_print_operation_get_print_settings (operation)),
                            g_object_unref);
  if (result != GTK_PRINT_OPERATION_RESULT_ERROR || !gtk_widget_get_realized (GTK_WIDGET (window)))
    return;
  gtk_print_operation_get_error (operation, &error);
  tell_failure (window, error->message);
}

static GtkPrintSettings *
make_settings (const char *title)
{
  GtkPrintSettings *last =
      g_object_get_data (G_OBJECT (g_application_get_default ()), SETTINGS_KEY);
  GtkPrintSettings *settings =
      last != NULL ? gtk_print_settings_copy (last) : gtk_print_settings_new ();
  g_autofree char *name =
      g_strdelimit (g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), 50)), "/", '-');

  if (g_str_has_suffix (name, ".pdn"))
    *strrchr (name, '.') = '\0';
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_print_settings_set_print_pages (settings, GTK_PRINT_PAGES_ALL);
  return settings;
}

/* Takes `pages`. */
static void
print (GtkWidget *widget, DamierPages *pages)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  g_autoptr (GtkPrintSettings) settings = make_settings (damier_pages_get_title (pages));
  g_autoptr (GtkPrintOperation) operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "job-name", damier_pages_get_title (pages), "print-settings",
      settings, "unit", GTK_UNIT_POINTS, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (operation), "pages", pages, (GDestroyNotify) damier_pages_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin), pages);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), pages);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), window, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

void
damier_print_game (GtkWidget *widget, DamierGame *game)
{
  g_autoptr (GError) error = NULL;
  DamierPages *pages = damier_pages_for_game (game, &error);

  if (pages != NULL)
    print (widget, pages);
  else
    tell_failure (widget, error->message);
}

void
damier_print_rules (GtkWidget *widget, const DamierRules *rules)
{
  print (widget, damier_pages_for_rules (rules));
}

static void
on_sheet_made (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  GCancellable *cancellable = g_task_get_cancellable (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (DamierWorksheet) sheet = damier_worksheet_make_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      !gtk_widget_get_realized (window))
    return;
  if (cancellable != NULL)
    damier_withdraw_undo (window, cancellable);
  if (sheet != NULL)
    print (window, damier_pages_for_worksheet (sheet));
  else
    tell_failure (window, error->message);
}

static void
cancel_and_unref (gpointer cancellable, GClosure *closure)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

/* The work stops when its notice goes, by its button or in any other way. */
void
damier_print_positions (GtkWidget *widget,
                        const char *title,
                        GPtrArray *games,
                        DamierTables *tables)
{
  GCancellable *cancellable = g_cancellable_new ();

  damier_worksheet_make_of_games_async (title, games, tables, cancellable, on_sheet_made,
                                        g_object_ref (gtk_widget_get_root (widget)));
  damier_offer (
      widget, _ ("Working out the answers…"), _ ("_Cancel"),
      g_cclosure_new_swap (G_CALLBACK (g_cancellable_cancel), cancellable, cancel_and_unref));
}

void
damier_print_puzzles (GtkWidget *widget, GArray *puzzles)
{
  damier_worksheet_make_of_puzzles_async (puzzles, NULL, on_sheet_made,
                                          g_object_ref (gtk_widget_get_root (widget)));
}
