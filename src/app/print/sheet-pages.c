#include "config.h"

#include "app/print/contents.h"

#include <glib/gi18n.h>

DamierPages *
damier_pages_for_worksheet (const DamierWorksheet *sheet)
{
  DamierPages *pages = damier_pages_new (sheet->title, 2);

  for (guint i = 0; i < sheet->items->len; i++)
    {
      const DamierWorksheetItem *item = &g_array_index (sheet->items, DamierWorksheetItem, i);
      g_autofree char *caption = g_strdup_printf ("%u. %s\n%s", i + 1, item->title, item->question);

      damier_pages_add_figure (
          pages, &(DamierPrintedBoard){ item->rules, item->position, item->solver }, caption);
    }

  damier_pages_start_page (pages);
  damier_pages_add_text (pages, DAMIER_PRINT_TITLE, _ ("Answers"), 0);
  for (guint i = 0; i < sheet->items->len; i++)
    {
      const DamierWorksheetItem *item = &g_array_index (sheet->items, DamierWorksheetItem, i);
      g_autofree char *heading = g_strdup_printf ("%u. %s", i + 1, item->title);

      damier_pages_add_text (pages, DAMIER_PRINT_HEADING, heading, 0);
      damier_pages_add_text (pages, DAMIER_PRINT_PLAIN, item->answer, 0);
    }
  return pages;
}
