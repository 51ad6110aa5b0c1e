#include "pdn/loose/columns.h"

#include "pdn/loose/trial.h"

#define MAX_BYTES 8192
#define MAX_CELL_WIDTH 2
#define MAX_COLUMNS 24

typedef struct
{
  DamierSpan text;
  DamierToken move;
  guint rank; /* in its row */
} Cell;

static gboolean
ends_rows (const DamierLexer *lexer)
{
  DamierTokenKind kind = lexer->token.kind;

  return damier_token_ends_moves (&lexer->token) || damier_lexer_follows_empty_line (lexer) ||
         (damier_lexer_follows_line_break (lexer) && kind != DAMIER_TOKEN_MOVE &&
          kind != DAMIER_TOKEN_NUMBER);
}

/* The first column, played as its rows are met, for each width of a cell. */
typedef struct
{
  const DamierRules *rules;
  DamierPosition positions[MAX_CELL_WIDTH];
  gboolean is_stuck[MAX_CELL_WIDTH];
} FirstColumn;

/* FALSE once it is legal at no width. */
static gboolean
play_down (FirstColumn *self, const Cell *cell)
{
  gboolean is_legal = FALSE;

  for (guint i = 0; i < MAX_CELL_WIDTH; i++)
    {
      if (cell->rank <= i && !self->is_stuck[i])
        self->is_stuck[i] = !damier_trial_play (&cell->move, self->rules, &self->positions[i]);
      is_legal |= !self->is_stuck[i];
    }
  return is_legal;
}

/* Moves past the rows, and returns how many there are: none if they cannot be columns. */
static guint
take_rows (DamierLexer *lexer, FirstColumn *first, GArray *cells)
{
  const char *number = NULL;
  guint rows = 0;
  guint rank = 0;
  guint depth = 0;

  do
    {
      const DamierToken *token = &lexer->token;

      if (damier_lexer_follows_line_break (lexer))
        rank = 0;
      if (token->kind == DAMIER_TOKEN_MOVE)
        {
          Cell cell = { { number != NULL ? number : token->text.start }, *token, rank };

          if (depth > 0 || rank >= MAX_COLUMNS || !play_down (first, &cell))
            return 0;
          rows += rank++ == 0;
          g_array_append_val (cells, cell);
        }
      depth += (token->kind == DAMIER_TOKEN_OPEN) - (token->kind == DAMIER_TOKEN_CLOSE);
      number = token->kind == DAMIER_TOKEN_NUMBER ? token->text.start : NULL;
      damier_lexer_advance (lexer);
    }
  while (!ends_rows (lexer));

  for (guint i = 0; i < cells->len; i++)
    g_array_index (cells, Cell, i).text.end =
        i + 1 < cells->len ? g_array_index (cells, Cell, i + 1).text.start : lexer->previous_end;
  return depth == 0 ? rows : 0;
}

static int
compare_columns (gconstpointer a, gconstpointer b, gpointer width)
{
  const Cell *first = a;
  const Cell *second = b;
  guint columns[] = { first->rank / *(guint *) width, second->rank / *(guint *) width };

  if (columns[0] != columns[1])
    return columns[0] < columns[1] ? -1 : 1;
  return (first->text.start > second->text.start) - (first->text.start < second->text.start);
}

static guint
count_legal (GArray *cells, const DamierRules *rules, DamierPosition position)
{
  guint count = 0;

  while (count < cells->len &&
         damier_trial_play (&g_array_index (cells, Cell, count).move, rules, &position))
    count++;
  return count;
}

static GArray *
list_texts (GArray *cells)
{
  GArray *texts = g_array_sized_new (FALSE, FALSE, sizeof (DamierSpan), cells->len);

  for (guint i = 0; i < cells->len; i++)
    g_array_append_val (texts, g_array_index (cells, Cell, i).text);
  return texts;
}

/* Numbered moves are in columns only if their second row starts with the next number. This quick
 * look spares archives the rest. */
static gboolean
may_be_columns (const DamierLexer *lexer)
{
  DamierSpan rest = damier_span_shorten (lexer->rest, MAX_BYTES);
  DamierLexer second;

  if (lexer->token.kind != DAMIER_TOKEN_NUMBER)
    return TRUE;
  rest.start = memchr (rest.start, '\n', damier_span_length (rest));
  if (rest.start == NULL)
    return FALSE;
  damier_lexer_init (&second, rest);
  return second.token.kind == DAMIER_TOKEN_NUMBER && second.token.number == lexer->token.number + 1;
}

/* Whether reading down gives another order than reading across. */
static gboolean
has_second_column (GArray *cells, guint width)
{
  for (guint i = 0, rows = 0; i < cells->len; i++)
    {
      guint rank = g_array_index (cells, Cell, i).rank;

      rows += rank == 0;
      if (rank >= width && rows == 1)
        return TRUE;
    }
  return FALSE;
}

DamierColumns
damier_columns_find (const DamierLexer *lexer,
                     const DamierRules *rules,
                     const DamierPosition *position)
{
  DamierColumns self = { .after = *lexer };

  if (!may_be_columns (lexer))
    return self;

  g_autoptr (GArray) across = g_array_new (FALSE, FALSE, sizeof (Cell));
  self.after.rest = damier_span_shorten (lexer->rest, MAX_BYTES);
  FirstColumn first = { rules, { *position, *position } };
  guint rows = take_rows (&self.after, &first, across);
  if (rows < 2 ||
      (self.after.rest.start == self.after.rest.end && self.after.rest.end != lexer->rest.end))
    return self;
  self.after.rest.end = lexer->rest.end;

  guint legal_across = count_legal (across, rules, *position);
  for (guint width = 1; width <= MAX_CELL_WIDTH && has_second_column (across, width); width++)
    {
      g_autoptr (GArray) down = g_array_copy (across);

      g_array_sort_with_data (down, compare_columns, &width);
      self.legal = count_legal (down, rules, *position);
      self.is_doubtful |= self.legal == down->len && legal_across == down->len;
      if (self.legal > legal_across && self.legal > rows * width)
        {
          self.cells = list_texts (down);
          self.last_move_end = g_array_index (across, Cell, across->len - 1).move.text.end;
          break;
        }
    }
  return self;
}
