/* The desktop's own file dialog. */

#pragma once

#include <gtk/gtk.h>

/* The source object of the result is `window`. */
void damier_choose_to_open (GtkWindow *window, GAsyncReadyCallback callback, gpointer user_data);

/* A file that exists. `last` may be NULL. */
void damier_choose_to_add (GtkWindow *window,
                           GFile *last,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/* Proposes `file` if there is one, or else a name made of `title`, which may be any text. A
 * new name that is typed without a suffix gets ".pdn". */
void damier_choose_to_save (GtkWindow *window,
                            GFile *file,
                            const char *title,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* The same, with the choice of the moves alone. */
void damier_choose_to_export_games (GtkWindow *window,
                                    const char *title,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
gboolean damier_choose_wants_moves_alone (GAsyncResult *result);

/* The same for a file of another kind, such as "png". */
void damier_choose_to_export (GtkWindow *window,
                              const char *heading,
                              const char *title,
                              const char *suffix,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* NULL if the person cancelled. */
GFile *damier_choose_finish (GAsyncResult *result);
