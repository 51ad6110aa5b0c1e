/* The names under which a widget offers a match's actions: play.undo, play.hint and so on. */

#pragma once

#include <gtk/gtk.h>

#include "play/actions.h"

void damier_match_actions_install (GtkWidgetClass *klass, GtkWidgetActionActivateFunc activate);
void damier_match_actions_enable (GtkWidget *widget, DamierActions possible);

/* DAMIER_N_ACTIONS for an unknown name. */
DamierAction damier_match_actions_find (const char *name);
