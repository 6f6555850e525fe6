[pest]
use phpunit
example ./vendor/bin/pest --parallel => auto_run: code
example pest --bootstrap ~/other/boot.php => full_access
