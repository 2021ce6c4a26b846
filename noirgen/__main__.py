from noirgen.cli.main import main

main()
