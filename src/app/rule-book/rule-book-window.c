#include "config.h"

#include "app/rule-book/rule-book-window.h"

#include "app/print/printing.h"
#include "app/rule-book/rule-view.h"
#include "app/widgets/dialog.h"
#include "app/widgets/game-switcher.h"
#include "app/widgets/scroll.h"

#include <glib/gi18n.h>

/* Left above a rule that is scrolled to. */
#define RULE_MARGIN 12

struct _DamierRuleBookWindow
{
  AdwWindow parent_instance;

  DamierGameSwitcher *switcher;
  GtkAdjustment *scroll;
  GtkWidget *introduction;
  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *source;
  GtkBox *sections;

  GSettings *settings;
  DamierRuleBook *book;
};

G_DEFINE_FINAL_TYPE (DamierRuleBookWindow, damier_rule_book_window, ADW_TYPE_WINDOW)

static void
show_book (DamierRuleBookWindow *self)
{
  const DamierRules *rules = damier_game_switcher_get_rules (self->switcher);
  GtkWidget *view;

  if (self->book != NULL && self->book->rules == rules)
    return;
  while ((view = gtk_widget_get_first_child (GTK_WIDGET (self->sections))) != NULL)
    gtk_box_remove (self->sections, view);
  g_clear_pointer (&self->book, damier_rule_book_free);

  self->book = damier_rule_book_load (rules);
  gtk_label_set_text (self->title, _ (rules->name));
  gtk_label_set_text (self->summary, _ (rules->summary));
  gtk_label_set_text (self->source, self->book->source);
  for (guint i = 0; i < self->book->sections->len; i++)
    gtk_box_append (self->sections,
                    damier_rule_view_new (self->settings, self->book->sections->pdata[i]));
  gtk_adjustment_set_value (self->scroll, 0);
}

static void
go_to_rule (DamierRuleBookWindow *self, const char *rule)
{
  const DamierRuleSection *section = damier_rule_book_find (self->book, rule);
  GtkWidget *view = gtk_widget_get_first_child (GTK_WIDGET (self->sections));
  GtkWidget *target = self->introduction;

  for (guint i = 0; view != NULL; i++, view = gtk_widget_get_next_sibling (view))
    {
      gtk_widget_remove_css_class (view, "current");
      if (self->book->sections->pdata[i] == section)
        target = view;
    }
  if (section != NULL)
    gtk_widget_add_css_class (target, "current");
  gtk_widget_grab_focus (target);
  damier_scroll_to (target, RULE_MARGIN);
}

static void
on_print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  damier_print_rules (widget, DAMIER_RULE_BOOK_WINDOW (widget)->book->rules);
}

static const DamierRules *
find_game_of (const char *rule, const DamierRules *fallback)
{
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    {
      g_autoptr (DamierRuleBook) book = damier_rule_book_load (*rules);

      if (damier_rule_book_find (book, rule) != NULL)
        return *rules;
    }
  return damier_rules_get_game (fallback);
}

static DamierRuleBookWindow *
find_or_create (GtkWindow *parent)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (DAMIER_IS_RULE_BOOK_WINDOW (window) && gtk_window_get_transient_for (window) == parent)
        return DAMIER_RULE_BOOK_WINDOW (window);
    }
  return g_object_new (DAMIER_TYPE_RULE_BOOK_WINDOW, "transient-for", parent, NULL);
}

void
damier_rule_book_present (GtkWindow *parent,
                          GSettings *settings,
                          const DamierRules *rules,
                          const char *rule)
{
  DamierRuleBookWindow *self = find_or_create (parent);

  self->settings = settings;
  g_object_set (self->switcher, "variant", find_game_of (rule, rules)->id, NULL);
  show_book (self);
  go_to_rule (self, rule);
  damier_dialog_present (GTK_WINDOW (self));
}

static void
on_start_lesson (GtkWidget *widget, const char *name, GVariant *id)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (widget));

  gtk_widget_activate_action_variant (GTK_WIDGET (parent), "win.start-lesson", id);
  gtk_window_present (parent);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
damier_rule_book_window_finalize (GObject *object)
{
  g_clear_pointer (&DAMIER_RULE_BOOK_WINDOW (object)->book, damier_rule_book_free);
  G_OBJECT_CLASS (damier_rule_book_window_parent_class)->finalize (object);
}

static void
damier_rule_book_window_class_init (DamierRuleBookWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_rule_book_window_finalize;
  gtk_widget_class_install_action (widget_class, "book.start-lesson", "s", on_start_lesson);
  gtk_widget_class_install_action (widget_class, "book.print", NULL, on_print);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "book.print",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  g_type_ensure (DAMIER_TYPE_GAME_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/rule-book/rule-book-window.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierRuleBookWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleBookWindow, scroll);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleBookWindow, introduction);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleBookWindow, title);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleBookWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleBookWindow, source);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleBookWindow, sections);
  gtk_widget_class_bind_template_callback (widget_class, show_book);
}

static void
damier_rule_book_window_init (DamierRuleBookWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
