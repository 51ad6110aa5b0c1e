#include "config.h"

#include "app/play/share.h"

#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "app/widgets/chooser.h"
#include "app/widgets/toasts.h"
#include "board/export.h"
#include "pdn/writer.h"
#include "play/titles.h"
#include "rules/fen.h"
#include "store/disk.h"

typedef struct
{
  const DamierRules *rules;
  DamierPosition position;
  DamierImageStyle style;
  DamierImageFormat format;
  GFile *file;
} Picture;

static void
copy (GtkWidget *widget, const char *text, const char *news)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  damier_tell (widget, "%s", news);
}

void
damier_share_copy_game (GtkWidget *widget, DamierGame *game)
{
  g_autofree char *text = damier_pdn_write (game);

  copy (widget, text, _ ("Game copied"));
}

void
damier_share_copy_position (GtkWidget *widget, DamierGame *game)
{
  g_autofree char *text =
      damier_fen_write (damier_game_get_rules (game), damier_game_get_position (game));

  copy (widget, text, _ ("Position copied"));
}

static void
picture_free (Picture *picture)
{
  g_clear_object (&picture->file);
  g_free (picture);
}

static void
write_in_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  const Picture *picture = data;
  GError *error = NULL;
  const char *path = damier_disk_get_path (picture->file, &error);
  g_autoptr (GBytes) image = NULL;

  if (path != NULL)
    image = damier_export_position (picture->rules, &picture->position, &picture->style,
                                    picture->format, &error);
  if (image != NULL && damier_disk_write (path, image, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *window, GAsyncResult *result, gpointer data)
{
  const Picture *picture = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = damier_disk_get_display_name (picture->file);
  g_autoptr (GError) error = NULL;

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    damier_tell (GTK_WIDGET (window), _ ("Saved “%s”"), name);
  else
    damier_tell_failure (GTK_WIDGET (window), _ ("Could Not Export the Picture"), error->message);
}

static void
on_file_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  Picture *picture = data;
  g_autoptr (GTask) task = NULL;

  picture->file = damier_choose_finish (result);
  if (picture->file == NULL)
    {
      picture_free (picture);
      return;
    }

  g_application_hold (g_application_get_default ());
  task = g_task_new (window, NULL, on_written, NULL);
  g_task_set_task_data (task, picture, (GDestroyNotify) picture_free);
  g_task_run_in_thread (task, write_in_thread);
}

void
damier_share_export (DamierBoard *board, DamierGame *game, const char *suffix)
{
  g_autofree char *title = damier_title_of_game (game);
  g_autofree char *theme = NULL;
  gboolean has_names;
  Picture picture = {
    .rules = damier_game_get_rules (game),
    .position = *damier_game_get_position (game),
    .format = g_str_equal (suffix, "svg") ? DAMIER_IMAGE_SVG : DAMIER_IMAGE_PNG,
  };

  g_object_get (board, "theme", &theme, "square-names", &has_names, NULL);
  picture.style = (DamierImageStyle){ g_intern_string (theme), damier_board_get_bottom_side (board),
                                      has_names };
  damier_choose_to_export (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (board))),
                           _ ("Export the Position"), title, suffix, on_file_chosen,
                           g_memdup2 (&picture, sizeof picture));
}
