# Only the searches and the rules are worth the size that speed costs.
set(TICTACTOE_WARM_FLAGS -Oz)
set(TICTACTOE_COLD_FLAGS -Oz)
add_compile_options(-fwasm-exceptions -O2 -flto)
