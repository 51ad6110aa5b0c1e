#include "app/widgets/player-bar.h"

#include "store/search.h"

struct _DamierPlayerBar
{
  GtkBox parent_instance;

  DamierProgress *session;
  const char *group;
  char *player; /* as the session last had it */
  gboolean is_reading;

  GtkEditable *entry;
  GtkDropDown *side; /* any, then in DamierSide's order */
};

G_DEFINE_FINAL_TYPE (DamierPlayerBar, damier_player_bar, GTK_TYPE_BOX)

static guint dismissed_signal;

static void
read_session (DamierPlayerBar *self)
{
  g_autofree char *before = self->player;
  int side =
      damier_progress_get_int (self->session, self->group, DAMIER_SEARCH_SIDE, DAMIER_SEARCH_ANY);

  self->player = damier_progress_get_string (self->session, self->group, DAMIER_SEARCH_PLAYER);

  const char *text = self->player != NULL ? self->player : "";
  self->is_reading = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self), self->player != NULL);
  gtk_drop_down_set_selected (self->side,
                              side == DAMIER_BLACK || side == DAMIER_WHITE ? side + 1 : 0);
  /* Otherwise the entry may be ahead, with letters that it has not reported yet. */
  if (g_strcmp0 (before, self->player) != 0 &&
      !g_str_equal (gtk_editable_get_text (self->entry), text))
    gtk_editable_set_text (self->entry, text);
  self->is_reading = FALSE;
}

static void
on_session_changed (DamierPlayerBar *self, const char *group)
{
  if (group == NULL || g_str_equal (group, self->group))
    read_session (self);
}

static void
on_name_changed (DamierPlayerBar *self)
{
  if (!self->is_reading && self->player != NULL)
    damier_progress_set_string (self->session, self->group, DAMIER_SEARCH_PLAYER,
                                gtk_editable_get_text (self->entry));
}

static void
on_side_chosen (DamierPlayerBar *self)
{
  if (!self->is_reading && self->player != NULL)
    damier_progress_set_int (self->session, self->group, DAMIER_SEARCH_SIDE,
                             (int) gtk_drop_down_get_selected (self->side) - 1);
}

static void
on_escape (DamierPlayerBar *self)
{
  g_signal_emit (self, dismissed_signal, 0);
  damier_player_bar_set_wanted (self, FALSE);
}

void
damier_player_bar_bind (DamierPlayerBar *self, DamierProgress *session, const char *group)
{
  self->session = g_object_ref (session);
  self->group = group;
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  read_session (self);
}

void
damier_player_bar_set_wanted (DamierPlayerBar *self, gboolean is_wanted)
{
  damier_search_set_by_player (self->session, self->group, is_wanted);
  if (is_wanted)
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
damier_player_bar_finalize (GObject *object)
{
  DamierPlayerBar *self = DAMIER_PLAYER_BAR (object);

  g_clear_object (&self->session);
  g_free (self->player);

  G_OBJECT_CLASS (damier_player_bar_parent_class)->finalize (object);
}

static void
damier_player_bar_class_init (DamierPlayerBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_player_bar_finalize;

  dismissed_signal = g_signal_new ("dismissed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/widgets/player-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerBar, entry);
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerBar, side);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_side_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_escape);
}

static void
damier_player_bar_init (DamierPlayerBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
