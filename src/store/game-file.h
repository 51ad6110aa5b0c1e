/* A first look at a PDN file: its first game, and whether there is more to it. */

#pragma once

#include <gio/gio.h>

#include "pdn/record.h"

typedef struct
{
  GBytes *text;
  DamierPdnRecord *first;
  gboolean has_more;
  const char *charset; /* see damier_pdn_guess_charset() */
  char *fingerprint;   /* of a local file with one game, else NULL */
  char *place;         /* of that game: see store/place.h */
} DamierGameFile;

DamierGameFile *damier_game_file_read (GFile *file, GCancellable *cancellable, GError **error);
void damier_game_file_read_async (GFile *file,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/* Reads what damier_pdn_from_paste() makes of `text`. It is finished like a file. */
void damier_game_file_read_paste_async (const char *text,
                                        const DamierRules *preferred,
                                        GCancellable *cancellable,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data);
DamierGameFile *damier_game_file_read_finish (GAsyncResult *result, GError **error);

/* Whether writing its game back would lose nothing: there is just one, read whole, and not from a
 * newer Damier. */
gboolean damier_game_file_check_rewritable (const DamierGameFile *self, GError **error);

void damier_game_file_free (DamierGameFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierGameFile, damier_game_file_free)
