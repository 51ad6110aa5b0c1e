rules_dep = base_dep
