SUMMARY = starts in portable native code, and the JIT takes over what is hot
DEFAULT = 90
IS_HYBRID = yes
