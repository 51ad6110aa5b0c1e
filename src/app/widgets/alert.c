/* The only user of AdwMessageDialog, which a current libadwaita deprecates. */

#include "config.h"

#include "app/widgets/alert.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/widgets/main-window.h"

typedef struct
{
  DamierReplied callback;
  gpointer data;
  GDestroyNotify destroy;
} Listener;

static const struct
{
  const char *id;
  AdwResponseAppearance appearance;
} responses[DAMIER_N_REPLIES] = {
  [DAMIER_REPLY_CLOSE] = { "close" },
  [DAMIER_REPLY_PLAIN] = { "plain" },
  [DAMIER_REPLY_DESTRUCTIVE] = { "destructive", ADW_RESPONSE_DESTRUCTIVE },
  [DAMIER_REPLY_SUGGESTED] = { "suggested", ADW_RESPONSE_SUGGESTED },
};

static void
on_response (AdwMessageDialog *dialog, const char *id, Listener *listener)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (dialog));
  GtkWidget *entry = adw_message_dialog_get_extra_child (dialog);
  DamierReplied callback = listener->callback;
  DamierReply reply = DAMIER_N_REPLIES - 1;

  while (reply != DAMIER_REPLY_CLOSE && !g_str_equal (id, responses[reply].id))
    reply--;
  listener->callback = NULL; /* an impatient second click is no second reply */

  /* The answer may end the window, and GTK would leave the dialog, which its click keeps alive,
   * pointing at it. */
  if (reply != DAMIER_REPLY_CLOSE)
    gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  if (callback != NULL && window != NULL)
    callback (window, reply, entry != NULL ? gtk_editable_get_text (GTK_EDITABLE (entry)) : NULL,
              listener->data);
}

static void
free_listener (gpointer data, GClosure *closure)
{
  Listener *listener = data;

  if (listener->destroy != NULL)
    listener->destroy (listener->data);
  g_free (listener);
}

static void
add_responses (AdwMessageDialog *dialog, const DamierAlert *alert)
{
  gboolean has_suggestion = alert->labels[DAMIER_REPLY_SUGGESTED] != NULL;

  adw_message_dialog_add_response (dialog, "close",
                                   alert->labels[DAMIER_REPLY_CLOSE] ?: _ ("_Cancel"));
  for (DamierReply reply = DAMIER_REPLY_PLAIN; reply < DAMIER_N_REPLIES; reply++)
    if (alert->labels[reply] != NULL)
      {
        adw_message_dialog_add_response (dialog, responses[reply].id, alert->labels[reply]);
        adw_message_dialog_set_response_appearance (dialog, responses[reply].id,
                                                    responses[reply].appearance);
      }
  adw_message_dialog_set_default_response (dialog, has_suggestion ? "suggested" : "close");
}

static GtkWidget *
create_entry (const DamierAlert *alert)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", alert->entry_text, "activates-default", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  alert->entry_name, -1);
  return entry;
}

void
damier_ask (gpointer widget,
            const DamierAlert *alert,
            DamierReplied callback,
            gpointer data,
            GDestroyNotify destroy)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (damier_main_window_of (widget), alert->heading, alert->body));
  GtkWidget *entry = alert->entry_name != NULL ? create_entry (alert) : NULL;
  Listener listener = { callback, data, destroy };

  add_responses (dialog, alert);
  adw_message_dialog_set_extra_child (dialog, entry);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response),
                         g_memdup2 (&listener, sizeof listener), free_listener, 0);
  gtk_window_present (GTK_WINDOW (dialog));
  if (entry != NULL)
    gtk_widget_grab_focus (entry);
}

void
damier_tell_failure (gpointer widget, const char *heading, const char *cause)
{
  damier_ask (widget, &(DamierAlert){ heading, cause, { _ ("_Close") } }, NULL, NULL, NULL);
}
