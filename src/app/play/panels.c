/* The Play page's review, analysis and explorer. Most games need none of them, so each is built in
 * its slot when it first has something to show, which spares the launch. */

#include "app/play/play-page-private.h"

#include "app/analysis/analysis-panel.h"
#include "app/analysis/review-panel.h"
#include "app/application.h"
#include "app/games/explorer.h"
#include "app/settings.h"
#include "learn/review/findings.h"
#include "model/players.h"

/* A panel hides itself while it has nothing to show, and its slot with it. */
static void
fill (AdwBin *slot, GtkWidget *panel)
{
  adw_bin_set_child (slot, panel);
  g_object_bind_property (panel, "visible", slot, "visible", G_BINDING_SYNC_CREATE);
}

static void
build_review (DamierPlayPage *self)
{
  GtkWidget *panel =
      g_object_new (DAMIER_TYPE_REVIEW_PANEL, "board", self->board, "game", self->game, NULL);

  g_signal_connect_object (panel, "notify::running", G_CALLBACK (damier_play_page_update), self,
                           G_CONNECT_SWAPPED);
  fill (self->review, panel);
}

static void
build_analysis (DamierPlayPage *self)
{
  GtkWidget *panel =
      g_object_new (DAMIER_TYPE_ANALYSIS_PANEL, "board", self->board, "game", self->game, NULL);

  g_signal_connect_object (panel, "move-chosen", G_CALLBACK (damier_play_page_try_move), self,
                           G_CONNECT_SWAPPED);
  g_settings_bind (damier_settings (), "analysis", panel, "active", G_SETTINGS_BIND_GET);
  fill (self->analysis, panel);
}

/* What others played would be a hint in a game against the computer. */
static DamierGame *
get_explored_game (DamierPlayPage *self)
{
  return damier_game_has_computer (self->game) ? NULL : self->game;
}

static gboolean
is_empty (AdwBin *slot)
{
  return adw_bin_get_child (slot) == NULL;
}

void
damier_panels_update (DamierPlayPage *self)
{
  if (self->game == NULL)
    return;

  if (is_empty (self->review) &&
      damier_review_get_chances (damier_game_get_root (self->game), DAMIER_BLACK) >= 0)
    build_review (self);
  if (is_empty (self->analysis) && g_settings_get_boolean (damier_settings (), "analysis"))
    build_analysis (self);
  if (is_empty (self->explorer) &&
      damier_open_collection_get_collection (
          damier_library_get_open_collection (damier_library ())) != NULL)
    fill (self->explorer,
          g_object_new (DAMIER_TYPE_EXPLORER, "game", get_explored_game (self), NULL));
}

static void
give_game (AdwBin *slot, DamierGame *game)
{
  if (!is_empty (slot))
    g_object_set (adw_bin_get_child (slot), "game", game, NULL);
}

void
damier_panels_follow_game (DamierPlayPage *self)
{
  give_game (self->review, self->game);
  give_game (self->analysis, self->game);
  give_game (self->explorer, get_explored_game (self));
  damier_panels_update (self);
}

void
damier_panels_start_review (DamierPlayPage *self)
{
  if (is_empty (self->review))
    build_review (self);
  damier_review_panel_start (DAMIER_REVIEW_PANEL (adw_bin_get_child (self->review)));
}

gboolean
damier_panels_is_reviewing (DamierPlayPage *self)
{
  gboolean is_running = FALSE;

  if (!is_empty (self->review))
    g_object_get (adw_bin_get_child (self->review), "running", &is_running, NULL);
  return is_running;
}
