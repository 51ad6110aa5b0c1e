/* Writes several games to one PDN file, in the background. */

#pragma once

#include "pdn/collection.h"
#include "store/outside.h"

typedef struct
{
  GPtrArray *games; /* DamierListedGames. Those that cannot be read are left out. */
  GFile *source; /* the file that they are listed from, which is refused as the target; or NULL */
  DamierWriteMode mode;
  gboolean has_moves_alone; /* see damier_pdn_write_moves() */

  /* With no `games`, those at these guint indexes: an archive has too many to list them first. */
  DamierCollection *collection;
  GArray *indexes;
} DamierExport;

void damier_export_clear (DamierExport *self);

/* `folder` is the library's. The source object is `file`. */
void damier_export_games_async (const char *folder,
                                const DamierExport *export,
                                GFile *file,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
DamierWritten *damier_export_games_finish (GAsyncResult *result, guint *left_out, GError **error);
