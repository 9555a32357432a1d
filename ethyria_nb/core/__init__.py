"""The engine under every game. Nothing here names one."""
