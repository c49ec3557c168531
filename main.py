from gdgui.cli import main

raise SystemExit(main())
