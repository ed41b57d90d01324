from statlearn.cli import main

raise SystemExit(main())
