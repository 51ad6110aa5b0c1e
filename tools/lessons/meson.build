# It has to build when a lesson is wrong, since that is when it is needed.
executable('damier-lessons', 'find.c', 'main.c', 'show.c', dependencies: unchecked_learn_dep)
