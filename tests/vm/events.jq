# Words for questions about an event log. The input of each is the array of all events.

def events($kind): map(select(.event == $kind));
def events($kind; $function): events($kind) | map(select(.function == $function));
def count($kind): events($kind) | length;

def compiled($function): events("compiled"; $function);
def baseline: events("compiled") | map(select(.level == 3));
def optimised($function): compiled($function) | map(select(.level == 4));
def levels($function): compiled($function) | map(select(.osr | not) | .level);

# Applied to one `compiled` event: the values or targets that its guards of one kind expect.
def expects($kind): [.speculated[] | select(.kind == $kind) | .values[]] | unique;
def guards($kind): [.speculated[] | select(.kind == $kind)] | length;

# What happened to one piece of code, in order.
def life($id): map(select(.id == $id) | .event);

def at_exit: events("exit")[0];
