/* Dialogs that tell of a failure or ask a question. Every text is shown as it is, never as markup.
 */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  DAMIER_REPLY_CLOSE,
  DAMIER_REPLY_PLAIN,
  DAMIER_REPLY_DESTRUCTIVE,
  DAMIER_REPLY_SUGGESTED,
  DAMIER_N_REPLIES,
} DamierReply;

typedef struct
{
  const char *heading;
  const char *body;
  const char *labels[DAMIER_N_REPLIES]; /* of the buttons; the one that closes defaults to Cancel */
  const char *entry_name;               /* with one, the dialog has a text field */
  const char *entry_text;
} DamierAlert;

/* `window` is the main one, and `text` the field's, if there is one. */
typedef void (*DamierReplied) (GtkWindow *window,
                               DamierReply reply,
                               const char *text,
                               gpointer data);

/* Enter gives the suggested reply, or else closes. `callback` is not called if the window goes away
 * first; `destroy` always is. */
void damier_ask (gpointer widget,
                 const DamierAlert *alert,
                 DamierReplied callback,
                 gpointer data,
                 GDestroyNotify destroy);

void damier_tell_failure (gpointer widget, const char *heading, const char *cause);
