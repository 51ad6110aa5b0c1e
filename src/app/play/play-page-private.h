/* What the Play page shares with the files that hold its actions. */

#pragma once

#include "app/play/computer.h"
#include "app/play/move-list.h"
#include "app/play/play-page.h"
#include "app/play/table.h"
#include "app/play/thinker.h"
#include "model/intent.h"

struct _DamierPlayPage
{
  AdwBin parent_instance;

  DamierDocument *document;
  DamierGame *game;
  GSignalGroup *game_signals;
  DamierComputer *computer;
  DamierClocks *clocks;
  DamierIntent intent;
  gboolean is_counted; /* in the person's run of wins or losses */

  GCancellable *hinting;
  DamierThought hint; /* for the cursor, once its piece has been shown */
  AdwToast *undo_toast;
  gboolean edit_is_last; /* nothing has moved the cursor since the edit which that toast undoes */

  GtkWidget *split;
  DamierTable *table;
  DamierBoard *board;
  GtkScrolledWindow *scroller;
  GtkLabel *game_name;
  GtkLabel *status;
  GtkLabel *remark;
  GtkWidget *rule_button;
  GtkWidget *next_level_button;
  GtkWidget *coach;
  AdwBin *review;
  AdwBin *analysis;
  AdwBin *explorer;
  DamierMoveList *moves;
  GtkWidget *pause_button;
  GtkMenuButton *note_button;
  GtkMenuButton *menu_button;
  GMenuModel *game_menu;
};

/* Shows a sentence under the status line, until the cursor moves. `rule` may be NULL. */
void damier_play_page_remark (DamierPlayPage *self, const char *text, const char *rule);

/* Brings the status line, the strips and every action up to date. */
void damier_play_page_update (DamierPlayPage *self);

/* Call it just before the deed is done to the game. */
void damier_play_page_note_deed (DamierPlayPage *self, DamierDeed deed);

/* Plays a person's move, or tells why it is refused. */
void damier_play_page_try_move (DamierPlayPage *self, const DamierMove *move);

/* The review, the analysis and the explorer. Updating builds those that have become useful. */
void damier_panels_follow_game (DamierPlayPage *self);
void damier_panels_update (DamierPlayPage *self);
void damier_panels_start_review (DamierPlayPage *self);
gboolean damier_panels_is_reviewing (DamierPlayPage *self);

/* The status line and its caption. */
const char *damier_status_describe (DamierPlayPage *self);
void damier_status_update (DamierPlayPage *self);

/* Playing and ending the game. */
void damier_turn_actions_install (GtkWidgetClass *klass);
void damier_turn_actions_update (DamierPlayPage *self);

/* The piece, then the move. */
void damier_hint_action_install (GtkWidgetClass *klass);
void damier_hint_action_reset (DamierPlayPage *self);

/* Walking and editing the tree. */
void damier_tree_actions_install (GtkWidgetClass *klass);
void damier_tree_actions_update (DamierPlayPage *self);

/* Undoes a deletion or a promotion, if that was the last thing done. */
gboolean damier_tree_actions_undo (DamierPlayPage *self);
void damier_tree_actions_withdraw_undo (DamierPlayPage *self);

/* Copying and exporting. */
void damier_share_actions_install (GtkWidgetClass *klass);
