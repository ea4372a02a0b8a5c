"""Starts a script as an IDE would: the folders above it can be imported from, and it is part of their package.

It lies beside the script, under the script's name with ".start" added.
"""


def start() -> None:
    # The script gets these globals, and must find none of our names in them.
    import os
    import sys
    names = globals()
    del names["start"]

    sys.argv[0] = script = os.path.splitext(sys.argv[0])[0]
    folders = os.path.normpath(script).split(os.sep)[:-1]
    sys.path += [os.path.join(os.getcwd(), *folders[:depth]) for depth in reversed(range(len(folders)))]
    first = max((depth + 1 for depth, folder in enumerate(folders) if not folder.isidentifier()), default=0)
    names.update(__file__=os.path.abspath(script), __package__=".".join(folders[first:]), __doc__=None)
    with open(script, "rb") as file:
        code = compile(file.read(), script, "exec")
    exec(code, names)


start()
