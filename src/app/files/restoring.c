#include "config.h"

#include "app/files/restoring.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "app/widgets/dialog.h"
#include "app/widgets/main-window.h"
#include "app/widgets/toasts.h"
#include "store/disk.h"

/* What a button restores. */
typedef struct
{
  DamierLibrary *library;
  DamierVersion *version;
} Offer;

typedef struct
{
  GtkWindow *window;
  DamierLibrary *library;
  gboolean only_adds; /* a game that was deleted */
} Restoring;

static void
offer_free (gpointer data, GClosure *closure)
{
  Offer *offer = data;

  g_object_unref (offer->library);
  damier_version_free (offer->version);
  g_free (offer);
}

static void
on_restored (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autofree Restoring *restoring = data;
  g_autoptr (GtkWindow) window = restoring->window;
  g_autoptr (DamierLibrary) library = restoring->library;
  g_autoptr (GError) error = NULL;
  g_autoptr (DamierWritten) written = damier_outside_finish (result, &error);
  g_autofree char *name = damier_disk_get_display_name (G_FILE (file));

  g_application_release (g_application_get_default ());
  if (written != NULL && written->version != NULL && !restoring->only_adds)
    damier_library_note_loss (library, G_FILE (file), NULL);
  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;

  damier_open_collection_refresh (damier_library_get_open_collection (library));
  if (written != NULL)
    damier_tell (window, _ ("Restored “%s”"), name);
  else
    damier_tell_failure (window, _ ("Could Not Restore the File"), error->message);
}

static void
restore (GtkWidget *widget, Offer *offer)
{
  Restoring restoring = { g_object_ref (damier_main_window_of (widget)),
                          g_object_ref (offer->library), offer->version->deleted != NULL };

  g_application_hold (g_application_get_default ());
  damier_outside_restore_async (damier_library_get_folder (offer->library), offer->version,
                                on_restored, g_memdup2 (&restoring, sizeof restoring));
}

/* Takes `version`. */
static GClosure *
make_offer (DamierLibrary *library, DamierVersion *version)
{
  Offer offer = { g_object_ref (library), version };

  return g_cclosure_new (G_CALLBACK (restore), g_memdup2 (&offer, sizeof offer), offer_free);
}

void
damier_restoring_undo_deletion (GtkWidget *widget, DamierLibrary *library)
{
  g_autoptr (DamierVersion) version =
      damier_open_collection_pop_deletion (damier_library_get_open_collection (library));

  damier_withdraw_undo (widget, library);
  if (version != NULL)
    restore (widget, &(Offer){ library, version });
}

void
damier_restoring_tell (GtkWindow *window,
                       DamierLibrary *library,
                       const char *news,
                       DamierVersion *version)
{
  if (version == NULL)
    damier_tell (window, "%s", news);
  else if (version->deleted == NULL)
    damier_tell_with_button (window, news, C_ ("toast", "_Undo"), make_offer (library, version));
  else
    {
      damier_open_collection_push_deletion (damier_library_get_open_collection (library), version);
      damier_offer_undo (
          window, news,
          g_cclosure_new_object (G_CALLBACK (damier_restoring_undo_deletion), G_OBJECT (library)));
    }
}

static char *
describe_time (const DamierVersion *version)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (version->time / G_USEC_PER_SEC);

  /* Translators: for g_date_time_format(). It tells when a version of a file was replaced. */
  /* xgettext:no-c-format */
  return time != NULL ? g_date_time_format (time, _ ("Until %Y-%m-%d, %H:%M:%S")) : g_strdup ("");
}

/* Takes `version`. */
static void
add_row (AdwPreferencesGroup *group,
         GtkWindow *dialog,
         DamierLibrary *library,
         DamierVersion *version)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/ui/files/version-row.ui");
  GObject *row = gtk_builder_get_object (builder, "row");
  GObject *button = gtk_builder_get_object (builder, "button");
  g_autofree char *name = damier_disk_get_display_name (version->file);
  g_autofree char *parent = g_path_get_dirname (g_file_peek_path (version->file));
  g_autofree char *folder = g_filename_display_name (parent);
  g_autofree char *time = describe_time (version);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *subtitle = g_markup_printf_escaped ("%s\n%s", time, folder);
  g_autofree char *spoken = g_strjoin (", ", name, time, folder, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
  g_signal_connect_closure (button, "clicked", make_offer (library, version), FALSE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_window_close), dialog);
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

void
damier_restoring_present (GtkWindow *window, DamierLibrary *library)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/ui/files/versions.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  g_autoptr (GPtrArray) versions = damier_versions_list (damier_library_get_folder (library));

  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "none")),
                          versions->len == 0);
  while (versions->len > 0)
    add_row (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "versions")), dialog, library,
             g_ptr_array_steal_index (versions, 0));
  gtk_window_set_transient_for (dialog, window);
  damier_dialog_present (dialog);
}
