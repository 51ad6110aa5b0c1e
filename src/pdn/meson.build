pdn_dep = base_dep
