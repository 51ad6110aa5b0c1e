/* Reads game after game from PDN text, generously. A fault costs only the game that it is in. */

#pragma once

#include "pdn/record.h"
#include "pdn/text.h"

typedef struct _DamierPdnReader DamierPdnReader;

/* A place between two games, where reading can resume. */
typedef struct
{
  guint32 offset;
  guint32 line;
  guint32 column;
  guint32 games_before;
  gboolean follows_other_kind;     /* the game before is of a kind that Damier does not play */
  const DamierRules *rules_before; /* or else its rules, if it could be read */
} DamierPdnBookmark;

/* `text` comes from damier_pdn_load() or damier_pdn_decode(). */
DamierPdnReader *damier_pdn_reader_new (GBytes *text);
void damier_pdn_reader_free (DamierPdnReader *self);

/* The next game. NULL at the end, with an error if the text holds no game at all, or too many. */
DamierPdnRecord *damier_pdn_reader_next (DamierPdnReader *self, GError **error);

/* Whether another game follows, without reading it. */
gboolean damier_pdn_reader_has_next (DamierPdnReader *self);

DamierPdnBookmark damier_pdn_reader_tell (DamierPdnReader *self);
void damier_pdn_reader_seek (DamierPdnReader *self, DamierPdnBookmark bookmark);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierPdnReader, damier_pdn_reader_free)
