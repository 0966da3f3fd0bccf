# shellcheck shell=bash
# Has a program for the VM save its profile. The path may hold a comma, which AOTJIT_OPTIONS cannot,
# so the file goes by the name of a descriptor.

# open_vm_profile FILE
open_vm_profile() {
    exec {vm_profile}>>"$1"
}

saving_profile() {
    echo "AOTJIT_OPTIONS=save-profile=/proc/$$/fd/$vm_profile"
}
