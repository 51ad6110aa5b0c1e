#include "config.h"

#include "app/analysis/explorer-row.h"

#include <glib/gi18n.h>

#include "rules/notation.h"

/* The bar is a grid of this many columns. */
#define BAR_COLUMNS 50
#define LEAST_COLUMNS_FOR_TEXT 13

struct _DamierExplorerRow
{
  GtkListBoxRow parent_instance;

  DamierMove move;

  GtkLabel *text;
  GtkLabel *games;
  GtkGrid *bar;
};

G_DEFINE_FINAL_TYPE (DamierExplorerRow, damier_explorer_row, GTK_TYPE_LIST_BOX_ROW)

static void
damier_explorer_row_class_init (DamierExplorerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/explorer-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierExplorerRow, text);
  gtk_widget_class_bind_template_child (widget_class, DamierExplorerRow, games);
  gtk_widget_class_bind_template_child (widget_class, DamierExplorerRow, bar);
}

static void
damier_explorer_row_init (DamierExplorerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static int
scale (guint part, guint whole, guint size)
{
  return (int) (((guint64) part * size + whole / 2) / whole);
}

static void
fill_bar (DamierExplorerRow *self, const DamierCollectionMove *played)
{
  static const struct
  {
    DamierResult result;
    const char *style;
  } parts[] = { { DAMIER_RESULT_BLACK_WINS, "black" },
                { DAMIER_RESULT_DRAW, "draw" },
                { DAMIER_RESULT_WHITE_WINS, "white" } };
  guint finished = played->games - played->results[DAMIER_RESULT_NONE];
  guint counted = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (parts) && finished > 0; i++)
    {
      guint games = played->results[parts[i].result];
      int start = scale (counted, finished, BAR_COLUMNS);
      int width = scale (counted + games, finished, BAR_COLUMNS) - start;
      /* Translators: a percentage. */
      g_autofree char *share = g_strdup_printf (_ ("%d%%"), scale (games, finished, 100));
      g_autofree char *marked =
          g_strconcat (parts[i].result == DAMIER_RESULT_DRAW ? "= " : "", share, NULL);
      const char *classes[] = { parts[i].style, NULL };

      counted += games;
      if (width > 0)
        gtk_grid_attach (self->bar,
                         g_object_new (GTK_TYPE_INSCRIPTION, "text",
                                       width >= LEAST_COLUMNS_FOR_TEXT ? marked : "", "min-chars",
                                       0, "xalign", 0.5, "css-classes", classes, NULL),
                         start, 0, width, 1);
    }
}

GtkWidget *
damier_explorer_row_new (const DamierRules *rules,
                         const DamierPosition *position,
                         const DamierCollectionMove *played)
{
  DamierExplorerRow *self = g_object_new (DAMIER_TYPE_EXPLORER_ROW, NULL);
  g_autofree char *text = damier_move_to_string (&played->move, rules, position);
  g_autofree char *games = g_strdup_printf ("%u", played->games);
  g_autofree char *spoken = g_strdup_printf (
      ngettext ("%s, in %u game. Black won: %u. Drawn: %u. White won: %u.",
                "%s, in %u games. Black won: %u. Drawn: %u. White won: %u.", played->games),
      text, played->games, played->results[DAMIER_RESULT_BLACK_WINS],
      played->results[DAMIER_RESULT_DRAW], played->results[DAMIER_RESULT_WHITE_WINS]);

  self->move = played->move;
  gtk_label_set_text (self->text, text);
  gtk_label_set_text (self->games, games);
  fill_bar (self, played);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), spoken);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  return GTK_WIDGET (self);
}

const DamierMove *
damier_explorer_row_get_move (DamierExplorerRow *self)
{
  return &self->move;
}
