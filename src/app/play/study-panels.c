#include "config.h"

#include "app/play/study-panels.h"

#include <glib/gi18n.h>

#include "app/analysis/analysis-panel.h"
#include "app/analysis/explorer.h"
#include "app/analysis/review-panel.h"
#include "app/widgets/fold.h"
#include "app/widgets/scroll.h"
#include "learn/review/findings.h"

/* From top to bottom. */
enum
{
  REVIEW,
  ANALYSIS,
  EXPLORER,
  N_PARTS
};

typedef struct
{
  GtkWidget *panel;
  DamierFold *fold;
  guint opened; /* the higher, the more recently; 0 while it is folded or away */
} Part;

struct _DamierStudyPanels
{
  GtkBox parent_instance;

  DamierContext *context;
  DamierBoard *board;
  DamierMatch *match;
  Part parts[N_PARTS];
  guint n_openings;
  guint frames_to_wait;
};

G_DEFINE_FINAL_TYPE (DamierStudyPanels, damier_study_panels, GTK_TYPE_BOX)

static guint changed_signal;
static guint move_chosen_signal;

/* Folding */

static gboolean
is_there (const Part *part)
{
  return part->panel != NULL && gtk_widget_get_visible (part->panel);
}

gboolean
damier_study_panels_need_room (DamierStudyPanels *self)
{
  return is_there (&self->parts[REVIEW]) || is_there (&self->parts[ANALYSIS]);
}

gboolean
damier_study_panels_tell_story (DamierStudyPanels *self)
{
  const Part *review = &self->parts[REVIEW];

  return review->opened > 0 &&
         damier_review_panel_tells_story (DAMIER_REVIEW_PANEL (review->panel));
}

static gboolean
overflows (DamierStudyPanels *self)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));

  return gtk_adjustment_get_upper (scroll) > gtk_adjustment_get_page_size (scroll);
}

/* NULL unless another would stay open. */
static Part *
find_oldest_open (DamierStudyPanels *self)
{
  Part *oldest = NULL;
  guint n_open = 0;

  for (Part *part = self->parts; part < self->parts + N_PARTS; part++)
    {
      n_open += part->opened > 0;
      if (part->opened > 0 && (oldest == NULL || part->opened < oldest->opened))
        oldest = part;
    }
  return n_open > 1 ? oldest : NULL;
}

static void
scroll_to_newest (DamierStudyPanels *self)
{
  damier_scroll_back (GTK_WIDGET (self));
  for (Part *part = self->parts; part < self->parts + N_PARTS; part++)
    if (part->opened == self->n_openings)
      damier_scroll_into_view (GTK_WIDGET (part->fold));
}

/* A frame ticks before it lays out, so only every second tick knows what fits. */
static gboolean
fold_until_all_fits (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DamierStudyPanels *self = DAMIER_STUDY_PANELS (widget);
  Part *oldest = find_oldest_open (self);

  if (self->frames_to_wait == 1 && oldest != NULL && overflows (self))
    {
      damier_fold_set_open (oldest->fold, FALSE);
      scroll_to_newest (self);
      self->frames_to_wait++;
    }
  return --self->frames_to_wait > 0;
}

static void
note_opening (DamierStudyPanels *self, Part *part)
{
  part->opened = ++self->n_openings;
  if (self->frames_to_wait == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), fold_until_all_fits, NULL, NULL);
  self->frames_to_wait = 2;
}

static void
update_folds (DamierStudyPanels *self)
{
  guint n_there = 0;

  for (Part *part = self->parts; part < self->parts + N_PARTS; part++)
    n_there += is_there (part);
  for (Part *part = self->parts; part < self->parts + N_PARTS; part++)
    {
      if (!is_there (part) || !damier_fold_is_open (part->fold))
        part->opened = 0;
      else if (part->opened == 0)
        note_opening (self, part);
      if (part->fold != NULL)
        damier_fold_set_has_heading (part->fold, n_there > 1);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), n_there > 0);
  g_signal_emit (self, changed_signal, 0);
}

/* A panel that comes back comes back open. */
static void
on_fold_shown_or_hidden (DamierStudyPanels *self, GParamSpec *pspec, DamierFold *fold)
{
  damier_fold_set_open (fold, TRUE);
  update_folds (self);
}

/* Building */

static void
add_part (DamierStudyPanels *self, int index, const char *title, GtkWidget *panel)
{
  DamierFold *fold = damier_fold_new (title, panel);
  DamierFold *above = NULL;

  for (int i = 0; i < index; i++)
    above = self->parts[i].fold ?: above;
  self->parts[index] = (Part){ panel, fold };
  gtk_box_insert_child_after (GTK_BOX (self), GTK_WIDGET (fold), GTK_WIDGET (above));
  g_signal_connect_object (fold, "toggled", G_CALLBACK (update_folds), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (fold, "notify::visible", G_CALLBACK (on_fold_shown_or_hidden), self,
                           G_CONNECT_SWAPPED);
  g_object_set (panel, "match", self->match, NULL);
  update_folds (self);
}

static void
on_move_chosen (DamierStudyPanels *self, const DamierMove *move)
{
  g_signal_emit (self, move_chosen_signal, 0, move);
}

static void
add_analysis (DamierStudyPanels *self)
{
  GtkWidget *panel = damier_analysis_panel_new (self->context, self->board);

  g_signal_connect_swapped (panel, "move-chosen", G_CALLBACK (on_move_chosen), self);
  add_part (self, ANALYSIS, C_ ("panel", "Analysis"), panel);
  g_settings_bind (damier_context_get_settings (self->context), "analysis", panel, "active",
                   G_SETTINGS_BIND_GET);
}

static void
add_review (DamierStudyPanels *self)
{
  GtkWidget *panel = damier_review_panel_new (self->context, self->board);

  add_part (self, REVIEW, C_ ("panel", "Review"), panel);
  g_signal_connect_object (panel, "notify::tells-story", G_CALLBACK (update_folds), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
has_review (DamierMatch *match)
{
  const DamierNode *root = damier_game_get_root (damier_match_get_game (match));

  return damier_review_run_is_running (damier_match_get_review_run (match)) ||
         damier_review_get_chances (root, DAMIER_BLACK) >= 0;
}

static DamierOpenCollection *
get_open_collection (DamierStudyPanels *self)
{
  return damier_library_get_open_collection (damier_context_get_library (self->context));
}

static void
build_what_is_useful (DamierStudyPanels *self)
{
  if (self->parts[EXPLORER].panel == NULL &&
      damier_open_collection_get_collection (get_open_collection (self)) != NULL)
    add_part (self, EXPLORER, C_ ("panel", "Open File"), damier_explorer_new (self->context));
  if (self->parts[REVIEW].panel == NULL && has_review (self->match))
    add_review (self);
  if (self->parts[ANALYSIS].panel == NULL &&
      g_settings_get_boolean (damier_context_get_settings (self->context), "analysis"))
    add_analysis (self);
}

static void
on_review_run_changed (DamierStudyPanels *self)
{
  Part *review = &self->parts[REVIEW];

  build_what_is_useful (self);
  if (!damier_review_run_is_running (damier_match_get_review_run (self->match)))
    return;
  review->opened = 0;
  damier_fold_set_open (review->fold, TRUE);
  update_folds (self);
}

void
damier_study_panels_set_match (DamierStudyPanels *self, DamierMatch *match)
{
  g_set_object (&self->match, match);
  g_signal_connect_object (match, "changed", G_CALLBACK (build_what_is_useful), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (damier_match_get_review_run (match), "changed",
                           G_CALLBACK (on_review_run_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  for (Part *part = self->parts; part < self->parts + N_PARTS; part++)
    if (part->panel != NULL)
      g_object_set (part->panel, "match", match, NULL);
  build_what_is_useful (self);
}

void
damier_study_panels_set_context (DamierStudyPanels *self,
                                 DamierContext *context,
                                 DamierBoard *board)
{
  self->context = context;
  self->board = board;
  g_signal_connect_object (get_open_collection (self), "changed", G_CALLBACK (build_what_is_useful),
                           self, G_CONNECT_SWAPPED);
}

static void
damier_study_panels_dispose (GObject *object)
{
  g_clear_object (&DAMIER_STUDY_PANELS (object)->match);
  G_OBJECT_CLASS (damier_study_panels_parent_class)->dispose (object);
}

static void
damier_study_panels_class_init (DamierStudyPanelsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = damier_study_panels_dispose;

  changed_signal = g_signal_new ("changed", DAMIER_TYPE_STUDY_PANELS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  move_chosen_signal = g_signal_new ("move-chosen", DAMIER_TYPE_STUDY_PANELS, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
damier_study_panels_init (DamierStudyPanels *self)
{
}
