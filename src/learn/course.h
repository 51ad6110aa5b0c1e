/* The course of each game: chapters of lessons of tasks. It is read from the program's resources
 * on first use, in the language of that moment, and never changes. */

#pragma once

#include "learn/demo.h"

typedef struct _DamierCourse DamierCourse;

typedef enum
{
  DAMIER_LESSON_TASKS,
  DAMIER_LESSON_DEMO,       /* shows the goal of the game */
  DAMIER_LESSON_SHORT_GAME, /* is played against the computer, on the Play page */
} DamierLessonKind;

typedef struct
{
  char *id; /* stable and unique among all games: "standard-steps" */
  char *title;
  char *rule; /* what to remember, in one line */
  const DamierCourse *course;
  const DamierRules *rules; /* the course's, or those of the choice within its game */
  GStrv teaches;            /* rule ids, "S1"; never NULL */
  GStrv themes;             /* tactical theme ids, "two-for-one"; never NULL */
  gboolean offers_game;     /* the guided game that ends the rules: offer a full one after it */
  char *shortcut; /* on a summary of the rules: the label that leads there; otherwise NULL */

  /* It has just one of these three. The arrays are never NULL. */
  DamierLessonKind kind;
  GPtrArray *tasks; /* DamierTask */
  GArray *steps;    /* DamierDemoStep */
  char *invitation; /* to the short game */
} DamierLesson;

typedef struct
{
  char *id;
  char *title;
  GPtrArray *lessons; /* DamierLesson, at least one */
} DamierChapter;

struct _DamierCourse
{
  const DamierRules *rules;
  GPtrArray *chapters; /* DamierChapter */
  GPtrArray *lessons;  /* DamierLesson: those of every chapter, in order */
};

/* A choice has the course of its game. */
const DamierCourse *damier_course_get (const DamierRules *rules);

/* Each of these is NULL when there is no such lesson. The first two look in every course. */
const DamierLesson *damier_lesson_find (const char *id);
const DamierLesson *damier_lesson_find_for_rule (const char *rule);
const DamierLesson *damier_course_find_rule (const DamierCourse *self, const char *rule);
const DamierLesson *damier_course_find_theme (const DamierCourse *self, const char *theme);
const DamierLesson *damier_course_find_task (const DamierCourse *self, const char *task_id);
const DamierLesson *damier_course_find_short_game (const DamierCourse *self);
const DamierLesson *damier_course_find_shortcut (const DamierCourse *self);
const DamierLesson *damier_lesson_get_next (const DamierLesson *self);
