"""Decides which system sentence and word stands for which gold one."""
