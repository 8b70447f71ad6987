from parsebridge.cli.main import main

main(prog_name="parsebridge")
