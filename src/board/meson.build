board_dep = base_dep
